format: 1
description: Deep blue and yellow dashes
credit: Vincent van Gogh, The Starry Night (1889)
model: csb-slim-2
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 320
kc: 4
ks: -10
steady: true
styles:
- name: Vincent van Gogh, The Starry Night (1889)
  weight: 1.0
  code:
    fingerprint: eafa2a70d1721f3a
    picture: 50965849930efa69
    ks: -10
    style-size: 320
    values: |
      gDSoP3sUCj//go0/4A+CPxr/ZT/f3WM/+bRgPy57j77UAEk/QnzNP3YZFUA82JU/+dmbP6DyO70u
      pi8/QECDPDxssD9B17Q/usLIP1AvxD8km44/TVQvPzAbhr1F6qA/2qYWQCd8jT9WkzY/DraaP3Dw
      Iz8er5A/YJTtPyLcEz/xnJM/qvekP2qOET/Lhng/VHlCP/quij8ofOs+FguXP8pGeT/5d14/gJYk
      vo9ZjT90YIc/soY8PzMphD/YfFE+rpV1P1BOWz8EgIE/g8sRP4L0hD/wS6c/JJH7PwSkHD88em8/
      ql/bPs2wOT/Ig7Q/hoRXP7b1Xz8G/aI/Fk6JP1uTlz9xnoI/sMpsP+mB6j9q9EQ/wkylP3ySbz+p
      ghg/PQMxP3/4fj+eW2E/kNl/P52Faz9NQIw/NxVBPxdYkT9Eo6c/RdhLP6asrD86hiG/uKIMQD1U
      rT8ylns/C7gFP8rgAj9I1A9A2s4AQMX3dT/mJgM/ZLHLP8lIST89wCm/ji0OP1OIkz/UlRI/f3eB
      P3kdzT8+VEQ/yuhoP/Ctrj+RdJE/RVGFP99CUT8kGxQ/0prrPi3ybj/khpI/dp+sP/uvlT/hMyM/
      FF/5Piyudj8nriQ/ODulPqjyiz8QwZQ/ZOKfP6MygT+0YDU/TN5CvidlbT/Mjz8/cTnrP+WDWj9v
      QZM/qi/lP80PoT++oEs/FDxyP5JHVT9gLNw+NQOAP5SRJz9t5Js/amghP9Vrlj9UVHM/n8FQPzkH
      Uj/hbJo/xIBdP+hFSD4pW9I/W1pCv48JVT/5bIA/uAahPxqCvj8+nT0/ZdyEP7JjHj+uf1o/d5wv
      P+D9sj9NJUk/fMs7PzXxpj+dpKo/wiudvsPahT9DY1w/8tFYP15veT8vVnY/0hlzP+xZxz/4agdA
      8mejPwbDWj8y2og/BkPUvh6CoT9IX5Q/chCfPzwtgz+s+7Y+aQ3SP1f8mj+IsShA3XPsP71zdD/S
      /DY/N6c9P/E7gD/g6XY/AkDMP/4zTT8+a4k/PNGLPsbDBz9M7tk+LlbLPqZVMT9C7Q8/IqmmPqbe
      6j5YOKA+eDZfPha53z5YfZ0+tKEhP1eyXD9Z03g/MBHNPgx1KT/ITeY+So3hPr4SQT9I8Ns+NrPd
      PvorkT7iTfQ+8U0wP8dnAz9KVSo/zq/GPtRepj4EZvA+/HC7PohUXj4cSSA/mqkGP/R4dT5axtM+
      voTsPrCQjj7AQbC9TG7VPlKzQT/MEaY+xFCdPg6eBj9wih0+/t4BPyYfDT9QOjU/iirFPqzbHT/9
      5S4/SEDaPr6stD44Qai+oCjhPgDy6T74umg+YNVDPva+XD8I8eQ+nr79PiIpDj9CvRY/VNraPnx2
      ib5+SeU+/kbzPua8IT94dNw+rk7xPgjimj74kCw/UFY2PjBjmT7owB4/nLVKPpKz4D7Snqs+FNhG
      P0SnBz9wM9A+PnjbPlgxWD668t0+VBrVPh2DCj/oUZk+AKD0PEwXGj/mwr8+WGBgPvjXIj+osuY+
      1qC9Pib2sT4kBfM+CkDxPl1EOj8kJLU+1H7fPoBFdb1s8mc+Ygm3PrQRsj6qFA0/+Al2PhpU4j7g
      a/c+3k3zPkLXxD5und0+8PMjP7Rnuz6a6wI/MB8RPwBITD+4ztc+7ocLP5U3Fj/4Iu8+nOHaPshS
      UL7ChdU+kFNHvnzI9D4QWQc/SFXMPjyD5j7mxhA/Rsc6PzJA1z6gY8U9arMuP9DDFj77tYE/1Zlx
      P2Q/pz5Gz8c+zvatPnwa7z7u5M0+NfICP3o3yz6S84I/afxoPxnZZz/suNc+N18sP/yaSD+JtyY/
      fhuuP5sCLT88/AQ/UiUTP2eyJj9+2xM/pF7kPhzHrD4iSvw+tHLLPg5LMj/QRss96kMTPzXTED9K
      34M/6J0CP1qwwj74wSY/mjBrP2AB/z7yJOc+ShrSPk/EBT8G/ts+tJKhPhJbBz/2/yA/MPX4PooM
      +T56QIM/amP9Pmog9D6eD+g+ulHlPrDMZj6KbQY/HqAiP0TSej5m7k8/UiHCPpzmPD8GzgU/3xQh
      P3OoHz9O5Qg/bgQFP8p7Fj9qE44++4aiP/qtFD8iyjU/pxMdP1s1lT/MVWs+rBEIPz54mD7c/wo/
      zMiUPtb9lD7YU+0+7ONqPiJTuT5YBb8+7rW6P6GtVz8ELw8/8lj0PvKvCD/4X2o+yhJLP3J0TD+L
      HWI//I60PnrA3T4BKFY/dtIRP+pt4z6Q36Q+hVQRP4ohmz7c9DI/jtoPP7dqSz/cTLM+t8qmP+jc
      yz6CLOo+YDTdPmNwLz/MISY/lksDP7sOBz+7J3A/dksvP/ZIbD/Ou9E+fxAaP1aMFj/4Qhs/fkSN
      Pq+kRD+Z3iY/MZ5OPxmAHT/2Yuo+7r24Psd4Ij/rrBs/6l6jPuCRHz5Viik/8jePPtVVET9iziM/
      TIZXPig4lD4oryY/6c9IP8CxCz6l74U/GzRVPyh+GT9ysDA/FIArP8erCT+BSkY/tuy9PmJePT9m
      Axw/Vp8lPz65DD/oDfk+iu0UP2wJAz++gVw/YA6lPrVHPz8SsOc+aTVAP+5+oD5boQw/JaIFPxlg
      NT8nrBQ/PU1YP/wRij6Lmws/vgbPPnb1Qz+01xM/dOMLP8KE1T4WTLQ+jrY1P9NGBD/ecPs+FFYN
      Px4Xwz7EbvQ+NFe6PrDW3j7p44o/ohe5Pn4VyT7mn/w+YBJQP/yu+D5qYKA+9BxAP2Qg7j7gZgw/
      a/cJP5oZ3T7w58E+zPYaPzFcfT+kYQY/hi85P57ZAT+0UAw/eeyoPxIzhz/lOV4/6Mj9PrA7yD6H
      3xM/PkfAPvSrLT/UNMQ+0CLuPpoEED9X0xI/EiWiPjDSRD8GfAc/VAkUP/5fsz5IbwA/d+pPPzwV
      iz8N33g/QJIRP87eCz/GZww/UKTMPsBUYD/U9uI+rvfvPqTv9j7S1DY/PPoPPyzPKT+2k1g/+F5n
      PvTXDz/MuAg/nuToPnpAOT/8t+A+oiz3Pgzi3T6w/5Y/uuPdPj8yFz9EzbY+qlZsP8r0kz+pHBU/
      rm9/P890Ej+21zE/wHsjP9Y/HD9Obsg+0E4aPxsvgD9KtNM+Yt92PxbzoT+4788/szimPxjfZT+a
      enA/aDTyP1WzYj+UtCE+JgMmP2Ruzz64/ZM//LAgP0ZeEEDI/HU+9iQhP+D3Pj+BMnU/igeIP2S0
      sD8wfKg/UsC/PoZVyT+D6WQ/G/BaPwzDcj6EtYM+jisbP0F2yD9kSMI/H5OZPyhrgz0TxwBARxOK
      PySvgT+2DIM+mQhiP+juqj5yNx4/FMndPqxwVD/ssjo/wjbjP4BTJ7zer70/vJohPynCfD83BYk/
      mOmfPxvFlD/4RvM9BAAyPziZTj7qBFM/McdsP5OQWD/VBWI/zOrLP5n4kT9+EzY/vX01PyNfUD9j
      SJQ/2yZcP+qJPz8wI2A/TmZdP7RezT5QXiM/FkceP07O8D71qUU/2HIoPwrehD8J0lY/8IE4P50+
      UT/IBF8/QlpiP03TUT/Ybl4/oGhTP9+ygT94i5I/ox2ZPzQLJj9zI2c/b/MQPyuDXj+n0/U/DMKr
      P9SAJD/B/yQ/AEiwPg5tNT+kygs/g8K6P2NhUD/m6zE/nm8aPz9EXz+7M20/zn8xP7UvLz8PnhA/
      jqE+PwQpHD/1elY/k8hEP/zaVT8sgzU/gwByP3/pXz/gOS8/F3OCP3SH5z7Sir8+0mrFPtfRnz9m
      Cq0/2J7CPt5wEj97knQ/M8GBP9Z8MD/nw2Y//SelPxbTWT+9+2Y/RHpvP0x2fj8eook+um6SP2/F
      ej90q0c/gpGQP6YEZT8dWoQ/Xvp5P9wLPT9OYBU/pHw4PzwoZj/lqYg/8LJDP6MLkD8uNrM/EhJh
      P88+jT9eGlI/ob9PP2APmD9AU08/nElmPxK+pT+EwTY/i5EoP3C2Bj8Ns4s/5dxqP9g7kT+kIEY/
      q/2aP4VzKj91brI/v4kUP/FPdj/bfAw/4mw6PzmadD+nfBY//CFEPyY20z8ybzI/jxyAP/SSpj85
      RT8/PJJTP4LsJj/c7wY+4HHBPUSJnj/3aog/dvRRPxrv2D5I4JQ/1s9NP84aXT/yGAM/OqwEPw6D
      eT9/PXc/PwWYP3ooBT9A9HQ/2CihPlBGZz/BN2A/0vP3PsYvMT/QeL0+PCmHPuNnIj9kqaU+KDYT
      PlSodD7ZQA0/gNu6PiYl8j6g3zo/ToJcP3AX7D4s5S8+YAJ7veYlLD/qoJo+lI2cP9wgLT/0Yzg+
      Ds5WP0d/Mj/PDYQ/JOSDPxTKzz837qY//NsfPwbIfD/6I6c/knHDPsLJvT+mNhJA3BD7P5DC/j8O
      HCw/7N7LP7MZjT+laCQ/KNbcPuBegT+4ccQ/7qujPx1qcj+PNKY/YrK0PwyMpj/YYxc/CAVNPxS4
      wD/323E/A3T3P74pwz+2LeE/efmtP1GX6z3SSaO9eqwsPpZunT48SjY+3ko1vvHUHTvOpoi+vFQ/
      PvbUlz5qkjE+5uWCvv97hj58C7O9oqoQvanFq76LMzA9s+IcvdCgjz4fWAe87V9BPqbQUD5VeW6+
      WLYlPh855z2EgDU+OKaLvudYFT1hdVq9Lo+VPSRIxT2FEnw+7zJ1PaxqCj+X59+98LaPPj+dj70M
      /KE+Zj/3vUvNtj5x14q+DSYGPt7d4T2m6c69+jAmvsKO4L4m7MM95VeKvKptK76bKW2+jLvMvbcC
      zj0tECA9xB7GvUW8vD0/ahc+tVOavNySqr3gi6i+6TApvd06Gr4MIJY+u0djvjgyUr4pHie8DrVa
      Pl7XFrzfMuY8DINiPRVuMz7rClo+L03PvQVppz0vBoU+mZzxvYdauT70a6S8F8sBPwldHT4LOK+9
      yZmMPIao9r0EnCA+z+w/PnpWwr2N0QC/Aya8Pq1XCz48oUE8RCRgvt1FSzxcWwc+wZ21vlV1kr1H
      FfG+sJeSPTRm/L1Tkpm+nLJrPS/2JLzvpxI+F6GKPgiCTz6b4mE+NXZVvmA7aj4Ihiy+ukmEPm3P
      7j56ay89B7IevpCXeT6hG1E+92RNu/Ndlb4nobw+r4d8PaveHL3SI068poRqPqrRqD5JyfG9ahWX
      PZm75T5laEo7aMDEvZctPTtMi0E+eVK2vbAjYbyJIno+FsG7PRfK5r010ce90Xp0vkkqm77D5Bc+
      BBdmvjsDj73tVii9YwZhvrQh3D3ILIm+4omgPSPv+L49uTs93mtjvY3gsD2ayhe+hoKivgn66Dwb
      0W++oA5hvZ91F7wWpPM7On3UvShgwL0jqWu+XcgUPtAcGb7RrQi9MXl2vjXV9L17zSS+F8qnvZn/
      6L1b77m+2bymvMxoaT1Xjni9fH8EvqS75L233K29UcvxPX3msL1ZBKI9jOR8vRajLrzsFPC9i/mi
      vkTlIr5Bhog++E6Mvm9mDL6LOEe9L0CLuou+9b2ezQi+64+TPPQtxjwJ+pA9l0AxvS48h73Ov4+8
      utjCvglvZj2617I8jF5NvmkdWb1z3TW+XMdKvP7Gl70U0QE+4vvcPWSV4b17iEO+5ZDBvu1um72s
      4zu+eReiPATvEb2x0+s8KUwuvlTn873RTkG924CevpEWQL6VRHo8L+gkvgUj0r0FaWg9/Au5POpO
      YL0hbru9De4zPt0TdL4bhlK+XiBvPGl2frxxLTk9/l0JvsxRTr2Q3n49ByTCvshLhL72Ymo8x+Uu
      PrAP/r2qhqm+CXcLvlmVMz5FfCS+aeGqu1S5hjulyKG+AUNUPsIoK7zNtky+RnFgvs94OL5QyTi8
      ZJqEPUv8Ej5aMC29zznrPVNdjrzpYxC+XHGrvRqGUD4RbWc9ZY+3vUNMkb4117W7xHoaPmmkTz3h
      2nG+3S6Lvox44r0PPA++7qBQvq3nrr2WVE89cP81vgAjC77eDE48bcd3voJuML1jQdC9N4sEPWKd
      fL2ZgUW9ge08PYqh6bxGPRK+RFkhPvDX5D1i9R++xPg6vtTZ1D7OUni+sCPpO3Ytgr6JBTe+lkQ5
      Pmw/mL4ljvk9jRsIvirak74Sg7a9YQ6+vtZmFj5VA0G+LVyMvsGHt73nLc29RTC+vCGsob6UXsu9
      BElyvcoaOD6cQyS+IcyRvYEX0b1mXNw8spPVvXc0J76Ok6g91YLEvJwCVD5MgUC+XMHXvbbzrL4v
      WRG+8fI/PWTUJb7dWtm9udRDPkhhnr474RU+ZO0YvsmuJ72/lQe+846tPLH31TxOGZS+dRGNveC+
      hr6MwZy9XF72vdlkDr7tXDI83JNKPuPLP75jPAK+q0MJvvslrj7MEMK9V6M0vrj2+b3/SJK8qlJ2
      PuFbmDzYWZo+writPS3RFDwslZm+OWPnPNiEO71lydO97fOwPnv3iT0hSl6+gjKAvi1Lk71EenE+
      ey2UPbJ4mL6LQ/89Gw10vZ6uc74WwAq9y6iAvS7HC75mIhq9adm5vtn/BL7a5iy+kcnNvZ688z2Q
      oT89NUVRPsn9aL3ji5o+f26mvek0k76HISs+3KmwPhwa1L2DDgy+o8PkO7eEnT4ckWQ+qbaBPtHR
      qz7z9Ii999sJP3jBPL7diBC+xVoTv/MjCb4GVGG+n/0Lvql4l70PeP88Yhi/Pj8yh7rW3wg8bB+x
      vQgDi72Ul2e+08SJvtbvLD4z5g2/ZCaZvvwcY76Tdi0+Zk9LvuSkfr2GLsA+6hHjvlc/tD7QTWM9
      FD3ivufPEr3A1JI+VvKIve4xSj6rIIg+eyTDPb2w4z57CwW9xj1qPgMLgr3YzAI+wjr1PVBlOz5Z
      UVK9g1kbvkIIWj6+jRy+iP5/Pe//bL1oX8G9IlV1PqWowz3vPru9M5Ksvr9gmb7n8UC+IeKXvjBT
      Nz57TY+95RRPvsYAJT97dg6+RXLGPYkOeDxfu0i/Lt48vmQ3Bz/U4/+9h/blPWj80j5DrZA9tgJI
      v3HCb76zcsO+vxrsvQf9Dr+FcXk++nuoPQabkL4lhBM+qgqGvbAGgT1SMI2+v/v4vpYv9770zZ4+
      wI07vg2O+L4N3YC+GrkyvoEVqL69Zl2+1/o/u5sXXT2qar6+kVHHvhuCtj0PT5m+KjgmPuIg/jzf
      UMO9J1Igvln7qT3G5Jm9pVhAvhq7wj6oD+i9i5qgvnlGx71/BE69PKZZvmUlqL7Evp49W0gvvhy1
      mj2lj6e+9Xl9vnjwjr4UcOU+Trf5vc6xkT4Zsg0/lQGCPrKutryXFqw+tr13PoTMdb45nSS8s2FY
      vkU+kL6pBxU/pgNYPngIET9pXDY/Zk3wPQiScD4qPbC83SzlPszL7j68wvY+oXisvuAVf72y/gc/
      KJAhP8k7zj5VU668eD3jPXDsoz4AvKU56I39PdcsNT9JXgG/baEGvtEv1T53Eu89Pt0kPkA+mj4E
      0wA/xW3RvZU3NbxYG0g/wH6kvgOWSL5o2t27ajubvhTf4jyRddA+uMwzPvyvsz4QFjk+ppaCPt7g
      uz48iwE/5BOLvtAcOz472L8+3jUSPw2Krz618wk/RAVYvnoaIr7Jdc09k+tMP1faF74heQC/fcGI
      vjHKCr6DDT0+luC4PjJOSL81/Dq+Ui3FvW2p+r5POwG/uT2svdMWoL4qXi6/v0rZvF0POT9LWh6/
      7Ql3vuF9ej8P67U82OmvvnlJqbyt8Dk+JOnevApFWD/kQr097ZD7voVwmj9AfWK9I9Awvo/uOb4k
      Ewi/Ct00v4hQmD5h8wI8grKAPVD0Lb+mXU6/vmPjPnQ9hb1q+qs++ZulvqRrpr7WsoC+FFvvvU6e
      IT8bt6A7rgvfPbO0hz5fN4E+56kgv6wkF74Btog90y81vxa9rT0dEIW+RG9Cv+rvHb+5NQo+o9Cd
      v2iS2j4zDtQ+qW+bPomFvr52Ugc+GobaPQiyIj0ahto94jEEPnoDjz0GsiI9egOPPUYLJz64tKA+
      Im7CPv7E6z4=
