format: 1
description: Bright impasto in sky blue and gold
credit: Vincent van Gogh, Wheat Field with Cypresses (1889)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Vincent van Gogh, Wheat Field with Cypresses (1889)
  weight: 1.0
  code:
    fingerprint: 3dc89832b1ee735c
    picture: de97d7ab001b7bfc
    ks: -10
    style-size: 512
    values: |
      WiKsP5J12D4arEo/7HccP7hfwj52NCc/NYH3PqAJT75o1nQ+LUqZPxotBEB5LIQ/GFIdPyQAWb6o
      kV8+/KcCvn+qRz/YubU/hviTP3ZG0D86FhE/1pGCPjAca76aX4I/JFX4PwEKdz+w7us9oh5AP1oJ
      kz7C/ys/nQC9P67zDz8njyo/unxDP7joIz4yvFc/lDAuPulMFT8oYNk9oCZDPxx5Pz+3wQs/9Bk1
      vsBCFD+FFJA/AL/uPkyAbz9gtZY+HBFXPppuAz+NJBo/u75CP9UlYz97rbM/Sgy3PwkcYD8g2YU/
      YlbsPkSeyj6qWFM/hvEIP2NjQD9ihjc/icMFPz4qrD8UaDo/l7JGP0gZxj/YGbc9GS2PP/BpDT9C
      FGA/YA1BPwzKlT7uBtw+zBQiPySdEj/ypH0/Xu3YPvbkPD/Mx5E/RVIJP7qTTD+Yuvy9XoDmP29R
      gj/qnPc+ov3zPmQrcT5foe8/JnwVQPALGT9kv1g+qjMfP1bc0z568R+/zPMWPkeGaj/0Bns+zitd
      P1a2wj94R0w+YkOsP0b/ST+Xq1Q/nMpzP5h6xj7oksQ+8EMZPt4e4T4YJDE/EV04PxMKUD8SgRU/
      edocP7CAeT8cIps+AKIcu7OBYz+I9yk/c4mQP7QISD/+mdE+8LtEvkq6Fz+kRd8++PS9P3eE/D6B
      DV8/26GuP64Doz9lL/0+aJv+PtSYyz6g/F29OGm9P3z9hz7pZIU/aMN1PmbfDz9KQhE/5wMHP+yn
      Dz6kZD8/rsIQP0CmCLyb7LU/AFVHv6i+tz4miSg/gM9dPzLgej+0J7Q+3+h7PwiZNz4fUco/UmYJ
      P8TYZD/gW+Q8+PZgP1gEVj+JQk8/FC9Hv3xWDj+BulU/QrflPgLKAT/AiB8/nx2JP+w01D8/isw/
      qn1yP0xZHT/0Fkw/AO6tOqaRQT+cY7I/ONuSP87ZIT+Qb5Y9ZxclP1fyUD+rifU//vkIQLclYD+w
      xKQ+FKmCPi/Obz9/PFo/4Kn4Pz6tyD5qXec+QjQlP36HKj9sVQI/RPJLP2yFQD9UFy4/oDoDP3DP
      Uz+pBAE/dFxPP1lAJj96Pxs/wrS9Pq2Ylj9gUoY/9Ek8P9miST/M1DI/FFYXP4UrhT/MhiM/LEsr
      P5moET8+b/s+bFxqPwNHHj8YA1k/zOs0P8GtOz/6Sw0/O/YuP90xAj8ugy0/VOAXP1jBNj8ckzM/
      aAEMPx1eID8MHKE+vp0hP2/YKz+SkSE/PNz/Pt8QJD+gPBQ/gdBTPzomDj/saAU/5IpkP2IhRz/P
      +kc/UNzLPUcjRj96UYU+ZhYGPwg8Tj+QU3Q/9K0KP9Uaez/quiI/JPg8Pzx/zz7+Uzk/HjM2Pz5q
      1D6YY+8+flg8Pzl+bz/Fkx0/MogaPyoL8j5ysCk/aJxFPoOGHD//J2k/aB6LPdirNj/es7I+WGxM
      P77sLz8rPyc/ICoVP5juEz9UZ0Y/wOcWP2YkLj+suwY/1nXDPjKoJD/Ovjk/lic7P4LDXj9O7E4/
      B4sAPyNCdj+d4zM/mJc3P4CTLj8Y2wc/yN/0PgYIIz9qMfY+ANDIPmaSMT/q+Bk/ddoiP326YT/m
      kRw/BB3SPi7iIT+wBgw/jxpEP9QBqz5C5UU/0txpPxp/Fj86vQg/VPcOPy6WWT/2mCk/cr8kPy8r
      HD93SD8/wGVePvAZEj8cTxE/ImVDP0/RBj/gLjE/hPJuPx4fbj+6ces+ThktP06z4j4WpIY/eGGJ
      PxIyJz8aQzY/SEBpP8zqfD+6NzM/+jwMP+aSKz8ZhG4/gGKFP7kwjz8r5l4/NZcbP3m6RT+O7nw/
      EdKXP2iURD++KHo/zKITP1r1aj+6kWc/NONAP3HjOj+AA00/XRFCP9Z5YD8CWS0/e2ldPwC4Nz8K
      DF0/qrR5P7JEUz9JcVU/mMR8P1J+dD9oIzU/GrNhP2QaYD+05DU/cTVYP6mGPj+JdVQ/RpFlP4qW
      RD/VK44/Y9BZP72oij8CLGY/6EguPzgeQT/L4VU/tUwIP+TuHj/2cnA/ZCZDP6UcYz9YPyk/auF/
      PyWLbD9gAlA/gFyBP1iFhD9a0BE/EniLP5LjRT+jznw/EBJZP/ZGlT+wXh4/uaBoP8bmKz9yIE4/
      qMspP/g1TT+uJE4/t2Y+P0THLT8b5lQ/buaIP9H9Nj8T6XY/bZZFP2dQbj+ZiT4/KQBzP2ABQj9J
      uHg/UPo8P3IrST89fWE/jaNcP0JqOD/Kry4/dQ5UP1vvYj9//1k/wP2IP7rKYD8VZko/uOg1P3oa
      Oz88Qjs/bAIwPwj0az/At1k/NtxSP7F3Pz9c1GU/AxNVP20paD+IykY/NlYVPzl6XT9s9kQ/pqM1
      PxPVfj8QYXw/VF9TP1omaz+uwSE/AGglPxg9fT98Zzo/6IVMP+s/DD9xp3A/aRJEPwHqWT/53Wc/
      /OJLP7xdDj+qSqY/bIUsP9uMdz9Vb3U/BqhVP5p4hD94VSs/jBpiP92oQD+ddoA/qc5iPxB1dD89
      wmI/qZlXPyYLPD8geks/KnZKP2axAz9dUng/GatbPy0XjD80a0s/py5zPy7WHz+VsEI/9DUQP91p
      gz//qHw/JmCHP9ihMj8oU1E/chcwP7vAbz8ioFk/eidsP+4ALT9+dEU/FIRdPxEFJD8RAz8/kZ9V
      P4jcRD+ovCo/9jJiP4DYTD9+a28/zqkwP7gGMD89MmA/wJF5P6FkOj973Tg/JeFmPxhoUz+9Jhs/
      Fo6DP/2eSD/O9C0/yr1CPwztVz/5WD4/J+0tP152RT82rms/0q+TP0tXmz8mmHo/WQZIP2YeMz9s
      9kk/2j0cPyF6bD+jQFM/kr5aPxvKaj8CTDw/GD4nP9lPRz/KaCU/d29+P30qYz+zk2M/Rk9RP7eM
      dj97XWw/jppHP/1MWD+KKks/UIBSPyRvjj9tvi0/KXdOP7qfKT9gi38/wgIhP/KUNT8hOlE/Skg6
      P2ZBTz/j908/dmk5P36DWD/YZQY/3+U9P3bUQz9YbIE/gABXPw5/Xj9EEE8/0AYhP2e5jD9jkCc/
      qhSrP1QAQD+n40w/cBpsP5qmaT/auDo/v1Y9P00/nj/BGFk/agZbPyJMZj/1OLc/Z3uVP9MOfj9d
      OkA/ko18P3nwID+oGws/dMY/P6eahj+KJXY/WPhXP7q7AkBnhXU/fKQ7P5ZGiD92kos/41oeP4Tt
      NT+bEnE//NNBP6m+kz9qnYE/q9yFPza4GD9OKI4/hpSNPx0CnT/2qko/DmyhPw5qMj+tSLI/pN1v
      Pxyvfj8gE08/o29mP9u4XT+4FoA/Jl52P2YFhD+hjJE/7BORP1F3Ej9bb4E/NGcnP14FnD/mUTw/
      hGOVP4a+uT/irO0+GcKWP6s0FD9nlIU/oCwmP/9cjT9y0ks/49pePwehhD8EUo8/eo04P7SQhD8i
      P34/y656P6OBVj+UkYE/VUk8P0pJIz84FEU/1CdhP2yxIj8ChFw/cgpiPxZFWT8yPnY/VueyPz9B
      Yz8vg6o/SHNrP24DKT9EhmE/lROdPzQ3rz+S3Xo/k/6aPw4zfz9fhmA/r4k5P8ypcj9Eb/A/dji2
      P5ZEJT+2Ris/KBAvPytvOD+PBFc/uO2ePy6IUz/FuBg/zgFQP/TuVz/yukQ/WmCLP/FQcT+K6aY/
      iuxKP6Y7Uj9amBc/iKsnPxFsbj+hCK4/Uj1AP0C7Qj8/ipg/orh4P+xOKz9dfSo/MGaJPrsAdz/W
      5jY/AZZRP74Ffj90QGM/9DZkP/4GLD998EY/A/mlP+8zlD+ZjI4/TCNZP1HngT+C/Rw/l8i8P2if
      gj+ODWY/nZ9WP3WEgj8w2Gw/kqabPyAHOD++kUU/FPiJP8aYgD9zOqQ/zOSWP9/QzT/oYmY/lSiK
      P+3ZYT8SCFI/+sImP5jJdj+8GDk/uobKP2fN2j/umIw/ely3PixQ8T61BKI/ZnczPy7Plz+tPIA/
      NRCKP6CVIT/SWHw/KSstP8r3iz9KDHg/xT2DP/mddT86GS0/QAFRP7Db0z4fdUc/Yi9xP7qdwz+e
      aV4/2JJ2P9s+TD9Bd1Y/hC4aP8TsJj8Uy44/IxdWP0UGcT+yr50/EL2FPwdcgj9IQF0/ip8eP0eT
      aT+82Xw/0yqvPwxfMD8FYzg/5CXlPgA8K7wanjQ/lLoYP1xAGz8iuIs+rimzPo5SUT80LZ0+ZDHl
      PkaVzz6Yfaw+Xe4gPxoW9T6IVDY/Gu0+P4YSND+4W50+ENvMvqIsZD/gEzu9wLNFPzIGHz+ESZ6+
      fiG+PkaoBD+Uxcw/QvLGP/KRjj8dVkk/tJByP8t3Zz+h2pk/C8s9P3zStT8mLxNA2DndP0uPjj9x
      e44/0H5OP57MiT9rwiQ/Wq3qPi4Uiz+k7Pc/KIizP1anMj9q4KI/pHe0P15Vmz8poV0/gs2RPlTT
      pj84Mkg/kvkYQJT/jD+8V50/U+qAP+9llTvKoJS9DH7evbQL6T0M6xQ7hPz9vd1lmb3ZDCa+JBlC
      vjaS4D7page8v45YvRRuZj0RF5A73v3vvSvbHr5fal++RR4zvhHeST1+El+8uHwbPfLWMj5ragG+
      0S9xvUISJz738cC8mn9tvogsHr6HWfK8DbqrvRf+LD1x1iK+x/zcvS0/pz2IUim+XpVNPoC4Cb7h
      I9c9NgBFO4+L+r3D4oq+B8XFvS28Lj0ISyC+Qy82vlXHRb7iW9W8ILBQvmo5sb1KhSS+cUQAvvw3
      nTxLIH4++qmNvkNhIzw0x/47GMVLPpV39ryMCae+dkW8vd1B3b3gDLc9iFI7vhUYG77XKNg9Pfkk
      vQAPFr6Osm+84CRLPStJ/rps8K28EoxZvpCZJ76cYim+JB52vZTJuTynOSE9wjQRvgyngb1ZqGW9
      IS6fvQ+WJb7+xIS9ggz7vKq1Fb5OWry+e+26vGU44rwnyaE93bl5vgAdJD5mH6s95mznvRXdj74V
      Tsu9zfrHvRGE9r03Dy++6gMbvsHh6b2/ghs8VrB1vC6LHj2E0de8wn10vozmPD4I0Fa9OOq2PXj6
      /L2O9dI94rnXvbC7njv6p7K+RKRcPhbJhr7apSI92gE+vmtsgL7l0MW9vk+1u/KPND5+MK0+6zqA
      PdBvOr7Ukw6+Tbi4vWeKHj2c8HS9l8Vovvzfr70MR8A+0X7kvVu/PjyFXg69v3ISvmgFN76vBh29
      Lg3iveEXHDx76xs+UzAmvgSAL728YiS+n5mGvXiAZb54EL+94yd6PTXN8byb7EO+PhgJvpRdYLy8
      OpC+M16MvXAjVL4AOKq4dULdvVKOn71JZou9rx1CvKD3cb4nOVG+e0pVvsY5F75WB7C+7ksUvd0r
      nL0tEom+uV8IvickL717/n68cQUAvm42Lb1OBb89181bPYm60D22QOO9FU9Yvhs8R7wJ00O+mKhO
      vmBwu7wz0rk9d1YjvgnFg76L/dk7FYxSvc1wsjzs5rO90y09vnSAmT2Fhq283zcFvrL9Xb6moQa9
      Mcc9vrf1SDtHn/u8GgrlvGu1wL0Sg7W+RAjFvdKNH77mMso8PEdBvvT4F77dflW+9vsKvi8TtrwO
      1dW9hUuQvFodQz37wJG9q+duvH1Jrr3RUSC+DuisvZU3PL4qf9m9CTTUvOsVYL1dLxy9bVdrvQc7
      xr1GFge+24vAvUygZb5vJk6+PjquvKbmKb5RFkE+BB/xvX/qc74bJoG+YCuxvnMB1724snK98qY4
      vuE+3r3fW42+t6dxveDntr3LQCK+2QhAvYTQnb5F4jq+2tl1PGmOP75yVQK+uLqPvr/tGT2cyWa9
      jKtZvoDlQb3w2xm+/9MDPethUb5cal69eghjvo7cKz5MApa9/HWivZvzxL37zSy91TBjvaKW6T0V
      dLO+gqJ5PK5t4j2lrz8+4ly+vTHlub3dxii9eUNnvvI9g72SIPS9EOw+vghCTT152PI85g9RvPiY
      rr2zQTy9MdTIveLHjL2Iw4a+t6YnPfsryj2hoVm+pyQyvovHKj0603W97/Zdva+CZr6R1Xg9lR/l
      vOqeE77dvGO9Nf0QvTzHIr7doJK9YKE8vnuUaTyphCe+sM+RvbaA2r3vARi+WxwAvtmpC77FV9m9
      6wEvPMO/uz07qqW8UTIWvUm9qL1AEP25bzILvSnio731hvO9OLquuhjDJr1P/yY8V14cvujIIr7H
      qyW++d1JvZX/xr1xWUi9msctvf2leL5kYZK9dzO/vday5r0Ow5i7CPUPvYFu070VDk2+F4usvcvR
      OL5ccSG9km0FPtb/DL47iFa9zQtCvZ661r0q4Wy9DrAXvhuDrD27EXA9Kj6bvcLoz71jkFC+3Qw/
      vYLq1Lyo6yq9IZuzvDd9X73+2QO+ndrJvWXGkTwuIhy+YJgUPmq1Ur5QCW6+TLUVvpoTIL3fuZW6
      isaKvI9hHL71KYI98bervXgB971L1YC8HBu6vahdAr65bRo9E9QXvgjez734Khu+22SmvYDAED72
      7MC9SPXjuzaThryRV5w8X9FFvV7GFr7hwoW8rjCgPrK4hr5vpTk+gVEAPtpE7T2O7Zw9kx+jPkwB
      Fj7O9xs9WlnBPK1AZr4yy8m9JXwSvxbvcrssoeW++k2IvqbNd75tXN28QwDoPW0sp70PB+g96Bwd
      vtSb4r5P9CU+zNzlPBL8Sz7QqWi+6pr0vXhsnr5rExW+NimEvm3aFT4QWrI+LrnHvvmWZDza9yk+
      8VrdvVtrbT31/Us+UT65vfq3rj584CW+dG3sPUMmvjy5+/M9KP+YPcxeNj4PWaS+zLPNPSfePr1A
      whG+hKNAvopQrLs4DoG+VqeMvU/wPb6J/xk+1T2dPY80JT31xNY9JRMEvnUfML5JlJ2+3nV2vm/z
      n73qMcG9capQPtzd47rCBJC+bDuTvFLkGj3UIVO/3uO4PEfqLT0i/lm+PE1+vcItUD6HBCu9ZP/9
      vg/vP74tBXO+7uVXvnbm/b7sCe49+tIQPLzvGr7Ohg8+jXksvsa8Gb7wJoK9LstwvkuDwb6EEsw8
      5PXSvm3F7L5pb42+IOBFvpy6or7TbCi+9CQSPoX6rT0cq02+NX2BvpgKDj3VbBG+K11aPoWGbr7+
      jWO+ld1rvlZVHr69y8C9S+7uPdh6zr3o2pm+22KYPU+i/74ju7m+0BjFvpBZK77KAnU921ZWvoJp
      KL4oBp++pSbuvSfmOr6zDqQ99GcXvksQlD1EzVI+STGJPtFo3zyxWZU9PbqLvcMVQL7NQ489Px9J
      utWmjL4+eE0+GH4vPq4OSz4rPfI+UgzBPcTm2T3bKBm9cKRnPgk3Ib5eZAs/auQDvjsNjj3CGtM+
      FzWFPl2Gmjy5kAU9IbI7vgpmUz5AGV68jKe5PWKGvz1F0Oe+nuazveSn5DzFv4A9R0tuvg7hqzsR
      Hp29pCE8veVqKL49Ls4+l6JMvsvhxLxjfCW+GmAOv+l5ETxz1wU+MZMoPWfhbjxomyc+8uFLPpX4
      kj3sew4++lpBvjpSAD5GUAq8/spvPmUJsD3iL4k+SHGGvsynrj129a09pkvRPnQrlL0fTJ2+ZU3/
      vbor/r0P9Ls+226HPWwbqb6hj9C9HK9HPttbIb+tEwW/f9RtvVoVnr57qy++ndmAPoKKtD6E+uK9
      wXuIvmzr8D7noAQ+lGDtvsXBFb4xRAs8i5UrPjp2HT+y12w+bJ4ZPTlnGT9/J7W+btgovrXxs74w
      Yj+/lSGLv7cLNj51Zyk9RxVjvqr5HL9V/ey91VZMPkrbFj67u4y8KTqMvv9du77NEpS+sFwTP+rM
      073oSgO/7d4pv8hUDb+9AeA+rGY/v3K4Cb+RRra9vZVTv8U4Yj4TG5q+oPfmPVSpV7/sC4S+Co9y
      vy5+GD+nDMS9VMv0PANy1L5NX1c+3obOPfRNXD3dhs49iQ09Po28Kz70TVw9jbwrPuyemD4ALgE/
      BgsVP3frDz8=
