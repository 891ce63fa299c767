format: 1
description: Deep blue and yellow dashes
credit: Vincent van Gogh, The Starry Night (1889)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Vincent van Gogh, The Starry Night (1889)
  weight: 1.0
  code:
    fingerprint: 32345db69797d942
    picture: fe73793734e61952
    ks: -10
    style-size: 512
    values: |
      LMvCP+wdqD4qzk0/oHhLP/C76z6/kyk/qZ5GP2r4tL68AKs+3GqgP7w4BkDfQ4A/xskBP7g38r2k
      gXQ+wKT2vcEefD9isKs/VN15P0vG1T/uXFo/EGwgPnhhCL6NnbU/wBLmP882gj/wIM0+Elx3P4bB
      nj7sIO0+pk2dP8s4SD+mSkI/ypxAP+z5Sj8OBhs/kMBLPWb/CT/grJo93aZtP/6ncT86VRM/MGX4
      vZwE8j4Cjbc/boLQPhXufD8Q2jU/Wu/HPm0ABj88vyk/Gc0NP/Zxhz+099M/LKqGP1Bfbj+vjpY/
      Mbr4Pvbs6z6GWlw/uP4UP62/RT8GiB0/vkoPP//8eT9mN1s/WzZFP0vt2j8AeO+6yOZ8P5ZpOz+u
      Wlg/htJWPzJrhj6OzrI+Dw05P8xfAD+sV5k/YlQXP/k6ZT/Qtpc/JgJaP1TTLD8cWRw+v80QQI6E
      gD8+xtw+fPwXP/AdkT6WdcM/0B4WQKCZMD+G668+dxtfP4kM6T7UBu2+jGE/Pqvjcz+65Mg+ot0u
      P2Jusj/WQAk/OdS5P65n7D4SCzk/D1yLP+5N/T7UuI4+oD0QPsg6wz739wc/5VVdPyDeUj8/e/8+
      em5bP6fclT8Inl8+qN3EPRvaGj8QdS0/UHeNP15laj+0cs8+mMV+vnewLj+EI98+sAPDP1YhOD+F
      t3Y/TnioP1pOjD8SrQ8/orz1PgK+4T6Avbm7ovQFQIQsSD7ovUk/i6krP135Kz/qSCw/Ik0UP6rM
      lD5EjXQ/fhIkPxAVFD5c77c/LM1cvozTkz4ae7o+k69oP1BrhD/+thY/7cqhP5TgnD41Tro/CiT5
      PqSQkD9Qzyk9tbFCP+7+XT/Qbik/nrMav1s/NT/QhGI/6fMEP+ZouT7GD28/mB2bP2Dc0z94cuI/
      PP2HP46WOj8ndHM/+BHgPUQfIz9iZ84/vN6sP2P3iz8A3zW+O2wcP0LbGT+ECAlAe4CVP92fdT9A
      X60+3OAqPkg1Uj9+EFU/UCv/P/B0AD+S5Aw/SOU5P4gsUD9UqEc/F68XP6IHUz8qtDM/5i8jP06J
      Sj9OJAE/SZeBP9a/Cj/s1Uc/v5tpP2IPrD+JR6M/uhBVPyOSRD9Il3k/yeBRPxGTgz8f4mg/AjJX
      P85QJT/8sYk/sk9NP0LmFT+LUFo/Ns5MPzuaeT9OR2c/YDklP9AyPD/z0Us/KolmP/xfPD/ouPg+
      FphEPwCgPD8TTTA/uGs9P/LaTD+EbfU+rBlOP5h7Hz/sGVA/SFZmPzBMPT+NXGI/ZyhRP2Q5aj9L
      jlQ/Em2LPkAuQz+g9sM+/gBnP5hoWj9Jz2U/2kpAP/6lhT8Y9gs/mtxHP5XeHz/IoUY/Dw53P/DN
      6j6EkDM/O185P6bpdj+WxjY/VHZWP5PxUj9IiUo/XCTOPhmnRj80vrM/EDO4PqWTVT9JtkM/P8Oh
      P8OVRT+8WkQ/hUNWP9s7Qj/o9IM/cXZFP9tiSD+UKCo/NlcrP6LHTD/hkDU/1AIqP6qPWD9krUI/
      +tInP7rIZz/7Z3E/WxZNPxxeUD+rw0Y/omowP3wOOT/OUDk/df9UPwSuUz+efS0/ymo8Py0lWz/h
      L0k/xoNHP9hBNz+YQiw/qT+CP0cyEj+j/kk/yzaAP571KD/AI/4+GqV8P1fjcj9wyoI/c3UgP0OL
      Jj+os00/iHRDP6+jNj+ggDw/H7JfP4wUUz9AIjQ/DEJoP/sVaT+gBDI/0DAzPxJXKj/v83c/Wsx3
      P7fzOj/sVSs/C1lhP0aWbT9s8js/2Cs0PyIlQz8KXXQ/3GJ9P1qKgz+uxl4/AvZBPxBLPz8qHW4/
      +L9+P/sAcD/7Mmk/bvkXP/b7bD9/p4I/p59SP2LIWT8zPlw/8lZxP/qOhj8fWTw/WsxyP1TeWz/t
      anE/X+t5PwkRaD/sL3c/XQuHP2sehz9Od2w/jF1mP3z2Yz+640E/ZAVkP60fYT8rlnM/TxhoPwnL
      ZT/zDJY/yDJjP+Ohlz9XM2E/JoxBP7GwWT8y6nw/AjQ6P8wVOz9t/ow/MNplP26lVj8RW0c/MDiO
      P1jvZT+v8mY/B/aTPxUxij8U6zI/LKCbP0SHXz+t9F4/iSpkP+VpkD+RMIg/yD9wP2SPZj/E20s/
      O9krPxwrhj8+w3I/aEY/PxuiQT/qG0Q/HTqFP8eRST/eqHE/IuN0PyC/fz/0A24/22p6P+h1VT/6
      5II/yXc6P2OJVj9lT3Y/EiyEP9CmUz/VUT0/+nZlP/+YbT9SynI/MEiKP94Kcz/juU8/dqtKP5O6
      WD/niWU/KYBdP05Ohj8otIs/ZIB1PyeQXz9E0II/qpZeP9C7cT8meEk/F7dnP2iChj/riEU/AxV1
      P+vqgD8UEIE/bERwP9YpYD+gEj4/MmNNP7yxgD8pD2Q/L9h6P4OpFj8Qp28/BBthPy75Tz83KoA/
      f89mP5gaLD/84J8/YDZpPxhtXj+Z2X0/EOdnP2h7ij/z+FQ/8cRgPz+VTT/0Q4k/HEN4P82GbD+z
      U3E/9lpIP6cZVT/pDFg/dAZPP/LuZz+uTo8/NA6NP+Qpkj9nmmE/kqR4P5xJPz+cjEo/6oNTP893
      gD/xymY/wjeKP6jfTT/Wv18/um1eP0pghj83zVw/dx99P9peTT8bVWw/h2FvPwVTST9H5F4/RMBd
      PztwQz9D42Q/fvKEP2FgRD9zGIE/Cp5dP5T0PD9O3mQ/mwuCPwMLcj9LxHo/xFt3P4JbVz/UcTE/
      L9OHP5UgXT9hH1Y/oMCBP05KTz9iEIo/3tNlP1CzWj94AHI/uK6oP3QCcj8GFoc/tad3P3SgVD9B
      YVY/VK5CP+qtlD/6PnU/stxlP0PQaT9OzYQ/UihdPwnbcj8G1FU/B1x3P9IFcT9BQHU/FtlmP21C
      iD+N5nI/1AdbP+0kcT85CG4//Vd0P+6WjD/pL0I/jxBZP3U/ST/Qqo0/EupKP0DcWj8P5GY/hENL
      P5mdhz+qLX0/EOBNP4d3eT/HvyQ/5IJjP0eXXj/3qG8/YrF0P1uNWT+HfVA/MNRWP+tRnD8e/FM/
      ARCKPz1kTj/2xks/Kq1wP/S5gT/Tyl4/zSdUP04etT9bkmQ/42tvP2aCYj82eaE/COQ1P2EPlz+o
      l48/7ex+PyO4XD8K/zQ/JshfPy6SpT9BUZ0/gIWAPyhPpz9Lzoo/xBhSP7WjuD8M0qY/n/BJP3hZ
      aj+dMYs/hzRvP80Xhz86moc/Oy+cPwqTbz8ff6k/GxKtP2A4hT/LrJc/dT2tPwZVcz+opOw/vZmB
      P9nPkj881oY/stt3PwKBmj8QvoU/ahqiP+qoxz9UuLs/xJ7pPxNOSz+sD00/Ds15PzDdkz/83YU/
      Ll+hP7qtB0AwLyw/BiHBPxWtOT8GZq0/KBg4P/Kbqz/7AYI/PStsPx/Maz/vo5A/iltiP3vpiT+o
      z5k/ZN6FP3Tafj9TpHo/eN04P6gvuz7TwIg/AjdUP6D9Ej+yooA/y4NBP/gPWz/mbYI/tQypP/Mm
      aD9TPow/JiiIP1bvZD/AEmg/kom7P8JrhT8xw2I/Nt+OP602hT84wJg/W+xGP8X0kD/GrARARlC7
      P47cdD8q80w/u4BfP97jXz8rUnQ/+SeVP0JPgz8Bjmw/5SssP4Ftej9WFIU/2ZyIP46kdz/myZc/
      RLaOP8tzfj/8LDI/DVVuP55fjj+AkNE/6ASBPxBveD+7CKA/jSOQPxwpnj+bwD4/8Fq5PiR1iT8y
      plA/5NpIPzPkeD+R+YY/6WyAP0X9TT+i1Xs/vA2JP4AyaD/3iqA//AKNP/ikYz9XGlc/VrTBP7ZF
      Xj9dLXk/TAUxP1CZoD9eaZc/PLieP2w8TD/ATHk/Dz5gP0LPaj92zX0/PCmrP5LGBUCYDUc/mnd3
      P53tez/o12E/EwlJP/i5fj+yIH0/u7+/Py6Q5T+kgpQ/vVtLP7jORT+p65k/c2x3PyPAjz/MIoI/
      rMtpP7CUYT/YJ28/q1twPx9dkD/43is/F5Z+P2kzmT9T7iQ/DdGeP3+EXD96TWo/qdKCPz56qj97
      /X0/0at/P2AudT8s0qE/nCVIP+wBiT8l6kE/as9eP/mIRT9l9I8/4Sd7P3SpoT8KiFs/zKodP46J
      uT+MT6Y/QofnPwb+zz6ZREE/EAxBP/LN+z40lp4+KlYhP73kYD/ARRE8Sm4lP4pDXT9Ifkc+OjaB
      Pka1Az9wgrg+JNfTPi7ECj/76Gw/Zi4GPxj6Pj+2yo4+oEcevlBhWT9gWmc+TNWFP347OT/oJ0O+
      HNhoP6LBKz/I1gZANFqjPzF4vD+KRJs/rKWmP3uBgj88Xpo/avrNPqPUoT+AEiNApODgP7H1gz8O
      n/g+WHeMPzQq0D+aQhQ/MBsQP9bWUz9OFr0/fva+P9wYiT/2fNk/ISTQP4R80j+M+Io/FLdIP27U
      xD+YEms/6oAeQJfItz80K7M/gJz3PjDTSL43tCW9X7euvbHBgT7FtQ2+bR45vk+zhrxhgW6+j8ws
      vt7u/T3Xyj29CXC3O85k4r2sJiK+rYM2vthH971ZCQe+nT8Xvrzjfr1MIhi+DaR4PeAEgj2HOwC+
      uGlzPcAQmj1xEj2+CwtLvt7bHr2LCei8jPgSvpzBK76r4jm9OS2ZvcZCHz4A/mS+VM1nvutQlrvG
      Ewk8iLSCvhoqF76ICnq+AdEcvgXDQL35Z4e+HQVjvpiwO77IyJ69XaskvutxKb7veCu+3ch4vgCT
      Fb4DPC8+B+qPvmCxjz00C6i8ongqPez5Tr53wZ2+bb1MvjiPHb5JjF+8U/VGvrrYEb69b3Q8/DnN
      vUIzBr45nRy9c2m6u1kbiT1Wg0i7kyJJvtC8oTlrjA6+ScVAvh4Pgz5mv+88mJPQPfZtKj0Cnd29
      MQjGvSvVXr7UA9k7P9zEPIZ6lL0RYY2+ln4tvQxsBL4c6D495+Vzvob15DzEzby9TZIIvqQ/h77F
      +R2+9F0Bvh40M76tbiO+6wEbvpesIb6tgsi8zDg7PvSanT0WRCu90o8NvuLDurxvz/O9WcgFPitB
      GT6VUUS9SxP4vUqh4D3dOFG+UkRbPRS5Mb6SrhY8KA4rvn+MhL1FsZW963GNPfVNOj4lUnG9slpV
      vGhtSj3cwDe+R1TjvW370b1D5QM+cdhsvp7bob18dXS9mT3cvbpyCL71Gk6+rZMAvprJV73N7Yg7
      T4KcvgyHiTx0irg9XyU4vnVWBL5t/la+7VKAvePBD747og++pXUAvqr0Y75rBhK+VdfkvXCfQ72f
      afS9ZueKvICDfr579Xu9XtLhvFYILL5j5zO+n8WuvaYgOb5AgT+9NapqvruvPL68+EO+9J3tuzPR
      or1lrqO+AxT2vISj6zxlWnw8/YUnvuO1ub2fJOO9JlcRvYXpn7yT3i69wU0rvrEJ570RtB2+eZkK
      vpkVsr0ANZq8BRnGvRutfb6BjPC9cOiVvSTcgL0h0gG+AQPIvXeIZr1627i8R7kWvg3nVb4LQRW+
      Rp5IvuIRj7y08PU8j2lmvvRdqbx9Qoi+jgnbvfyxwL0W9Fe95pzCvE4xyL0KOhK+ZhtYvqAJDb4E
      mbS9eIjwvf8roL0Ctya+ahkWvbABaDuto0e9ISOWvV6bib7LU+S8m/dovdsirL0PC0m8DzIvvdeX
      Qr6d/zq+jJvMvTZfA76K8Ea+P1p1vb8k1L1q8i09g1XbvUF6Jb6Dl4+9DpDHvqISEr5O3Sw9MDle
      vWOv8r0TjBK+888rPYUkfbtFFge+iu2pPH3aRb6Ldg6+ROtkvg5PdL4cDg6+Px6JvgEECr6H0xC+
      zEvmvUpQyryhVx++XjT4uysTJb7tsWi9dQnhvRaGrT28wOi9aZ+WvT7wbr3SWDi9B0RCPNsm8j1X
      ZXO+fg6uPaL17T3i4Po8XgaVvT2Iur1juKo9Y+UBvtJsTb1AUiG+ep46vnM5ND2Frtc8Uwn3u1TX
      jb2dyBe9LBwDvhXCnb101vy9QDrlPMhdzbx5nVq831IZvsijyT0Yw2W93OjBvXUSK754Aim8wmJy
      uzwCvL29QaE8Ugv3vAgy7r1riCy9/2c2vj4XpL0TjLC9lqHSvMkFwL0Xp9C9Jm4CvuYQRL2wgRa+
      RHp2PAI4tDudgnQ7hOSGvOwXHL2dL++9iKk8vemOgrxeP6C9ICYNPULcITx5+AG9gDnRvHikzr0H
      KBC+GsjTO+HOiLyg2L+9LeSYPT+5I77wl168UPW3vdn+LTthAZU9YNNpPRuu1rzkTQ2+OQzyvYrc
      Gr7QlHw9tDS4PWK5E74xuXW9FXLAPb9oiDqKGEw9ZrgTvgzBFz31xJQ81lS6vMFLiL0wYrm9U2hL
      vYAamjlVA4i8YalWPIgbCr2AL+W8ekrqu90gUDsDTqu92G+iPTbCzL0f8DC+SlAsvcKYi70w+OA9
      ADiTPGXW/702nEA9OwzRvfXTkL3KCkC9x2+MvW5c4b01fpS9Y6XDvQCRATxSncG6s7vQvVn7xT01
      7IW92m83vbWzmzy1Mhc9Om8wPWfTPb467q48eiM1PoLU370fvUG+HYKtPfZJFj7gJ1Y9kFwpPgQ5
      vb1crSu9Tly0vDCdZzsvKh2+4EshvlGhIL1pmNk9zBuDvkptSL7GMpY82Q1hPSwW3b0xq2u9hwpA
      vh8Keb5Rd5U9sZUwvptcDT4y/Zq+x/BXvhTlo74gAvC9UGJbvtN9Kry4RJU9J/3RvjLOk72eV9C8
      /MeMPc/D472FboC9Vh/qvRKVyT0jiva9pg6yPDn74TyNbbo9bNHaPeJmJL7bBaW+9WkxPs1wXr2e
      jWK+VBnvvVYa371BOQ6+n3bUvRRhNb5hUM+9+ugVPhGmXb6oJco9B5KLvvE1Xr4q4hm+DMsIvhHi
      A7yvdFK9qxXiva4zRD720Hy+CPICvjHYYbtNuQy/gvClvDX3LL14yCa+I0IKvjurDL1nHwm+oNgR
      vx00x7p6HXm+VcIzvjBF7r7Hubs81acYvj1RmL57/he+BsjsPZcR9r30Rbq93y04vQSbo77VXK69
      fttMvqB/x74JiC2+uynsvVqfSr4z9Qu+J8V/Poa2J75/Nhm+S+dcvZL2Wj1D7Ck90s9Hvs/7Or0h
      eSu+8hyxvazDZ70JyAg9r38iPi65aj1LXCW+0NVdPVFlRb6KMKi9yLG0viaNeL600pA9tHbGOwK1
      Ub5IUHW+3TbRvSoQR743nrE9bI3AvcCSdr10gSU9n0uFPri0Sz78g8A9SQuSvUfMhL65dWE7Hdux
      vTij3L12AUw+kyvpPRgpMz672Hg+F6iAvfCsUD7pZny9l3pjPd0QuLyZ8rw+7D56vthnHr2BjyU+
      IZH0PasmiTyiFWM8gv7HO9oKhj77e0090f+KvNNjNT6MRLS+gMS6PWfebj3S26g9dpmwvYCQDr6J
      ffc9zP2gvR8EnzqAL2w+ifDvvkwZBr6jeta9Bj76vlhDmj0raEM+LQ+6vUowk7052Pg9zzhNPqSb
      Mz3gUEw9Sr2PPF8MDD5l91K8qPuRPVyQRDyvczs+DEXCvrXmN73gQCs+a9WOPQr7L74T84K95Bqi
      vnpfBb68B089R0CXPnyZzr4xV+m9QDuPPmSkUr9b7yy/HV+JvtMV9L1JhLu+XMBrPuNpej46Pp28
      RMGNPW11cj6qrZE8YB4Kv0kRvr5ATLO9QGqOPY4sDD9qNtQ9VArWvJ79Aj96gCi/b6hpvUrjuL7O
      QxO/NTmKv9Z2gL1wG0Q+RFLIPIYYZL7cuiq/LZr5PVTjob6H/z0+GUeRvpDUBj76tq6+RXSRPpcb
      lL6Q+yu/2pW+vSw8Gr9i4G8+wTVKv8tPk75iAiu+AIUcvwpPXb3QO1G/Jt3CvqZCor5OHYi+9IBZ
      v1GCjz7zUgU+Ej5dPhn51b4KnQg+4OncPSKZPj3f6dw9qKMGPjxDnj0jmT49PEOePU+yMD4IRZo+
      8YO5PsqO3j4=
