format: 1
description: Patterned gold
credit: Gustav Klimt, Portrait of Adele Bloch-Bauer I (1907)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Gustav Klimt, Portrait of Adele Bloch-Bauer I (1907)
  weight: 1.0
  code:
    fingerprint: 3dc89832b1ee735c
    picture: 721ecfdea34def02
    ks: -10
    style-size: 512
    values: |
      5bOyP1DD4z4yJkY/eGoYP+RQ0j6/fSg/YcEGP+jWJr6YuII+s6mZP7zfoz8zL4M/tMcNP2zVMr64
      yms+nDQRvpOBVD+/pLc/rJeOP0jI2T/Uey0/pClAPvCoZb4Wi6U/eF7vP25ofT+A4tk9QKxZPxyT
      mD4ctis/oKFdPwo3yD/XHVE/M78/P2QwBD8to2A/RHUDPmDOJj+Ylts9QVpVP1btVj+N4gg/BEMJ
      vvaaET95nE0/qlj5Pq6Mjz8ArTU/ZNN5PmxGAj/Kix4/ySVOP/Q/bz+Rlbk/gLixP/KQaj/Ce4E/
      Tl/nPpJn1D6UbVk/CvgEP5ZVST9UTzw/9bMEP5GdsT+0dT0/rts6PxNIyT9Iq6Y9mxyPP7/HHT87
      z3Q/AQtoP7TDlD5YEtQ+XAUeP3r/ET+Vkn0/AmrpPgmLQz88OZU/P50sP5J6UD/sBE4+hqoAQKcP
      gT/0sAM/Yp/NPqglgT6iyNg/clgZQO4YPT9QY8I+4gMWP0CotD7GOhy/hDsXPsG/aD90Vn4+6TZq
      P0/bxD8+/YQ+DNlmP25Brj5Uelo/uPN+P3aSxj5YT9c+rGApPpR83z40cSw/Xj5CP6NVWj+YaAg/
      kGQ3P6Diiz+u/p4+4N8NPjhaVz9X0C8/uSSRPyKoVj/sstc+2MVOvj09Hz+s1+A+u0+yPx6W8z5G
      A2I/xHSqP0v0pj+suv4+c1MKP8Ktyj5gY+y8w2DTP9wFfD4WtoU/yyX6PhzgCD9Edgw/WQUMPzhD
      JD5gZTk/EpoLP0A1B7wi0bU/4Lz7vQznwT5jATM/kfddPy7Obz82Kbw+TG13P/41gj7ysq4/vLAM
      P2+taz/Als08QTtuP3fBTj8mw00/VKXrvpbEFT+i3Wg/CnDcPjqM+D7c6Dc/kaaCP7mE0j/4ltA/
      iJR6PxjpKT8oK4s/QEx9Pe80Pj+ds7E/DwqbPyLqND8wcA6+Jb0uP98ZXj+akwFAKlyuP3ORXD8m
      Iro+QG6OPgRXbD8W6F4/sqnNP5opBj8a7eI+tl4FP/pJPj8INRU/PNP/PoTLYD/7TTc/svH5PjDE
      Vz98/gs/+lshP1h4Bz8yxkY/dhdVPxanpz/8F6E/2DhYP5BXSD9y7nk/309YP2h8pD/j4lQ/BdMn
      P0ejGT8RLII/cHFUP5CyNj/io2U/G9paP645XD9ckTw/MB9DP8iRLz/Wt2s/Nkf9PkeYSD/SjPw+
      wEETPwyx8j6alws/0Sc9Pw5QaT+YbPI+pDwPP8/mSj8S+UM/QWJcPzSoJj9+5lU/TotYP5x7dj9S
      xWU/cnGhPjOmLj/Cxy4/tKBKPxOLdD+OfHw/FbgnP9acjT+vOUA/9pQ9P0S8GT96s1k/C8ZqP9SZ
      +T6lVgY/7os3P0hahT+6Bic/I9VlP7kcJT+CV4M/i/sKP7pkIj+fDJ0/TMuTPpzCRz8gp+A+UpeF
      P0M1TT++bUM/5FAiP1Rs2D70llI/OPkuP/aNRj8bPk4/NLE1Pw51Jz+Qi2I/cm8QP4wtXz/Q3H8/
      7FsvP2hZgz/V0Eo/fpQ5P2iIZj/Nkjk/JtJIP7BpLz9Kh9E+Gi49P3EZFD8F+kU/fMUdP9bQXT/M
      6hw/oCZCP8oyQD8qWjA/UcRmPyy/Iz/wBvs+jfaCPy6lvT7oXU8/mbZ6P6lJZD+Ofks/0TNnP8hh
      Jz/93z8/6oMYPzLzMT/vUTg/CXZ0P4zqJj8eAj0/WuKBP9PhBT/6iNo+CEwqPxC3Hz+/2YU/Bg6M
      P9ih7T4TBwU/+kFnP6+QUD+WKT4/WVpGPxgyQj+w+ms/s46RPz9piD+WgUk/prQyP4zsXT9k530/
      OP6WP9kfYD+jjH4/7OAbP3xaeD+sJVY/XW1VP7bqLT+WxDE/tMJTP8Zviz8eukI/hc5wP6e0RD/o
      94A/0NRpP2CFUz/wJVI/QJB+P+kKdz93+E4/6H1YP+p0Yj+zWFY/18RIP0I7Uj9hFGk/Y4J0P+dK
      aT9FAYo/mrQ2PzfKjD/LOHE/pXM9P+nvQz99bGM/SKkgP6mSZz9YH28/ctQvP4rmZj+MES0/Tamd
      P01OcT+or2M/YMiDP4+6fT/tFSk/mVKXP3l6ZT+Lano/GodQP0/Bkj+O/Rg/mOtpP1MpOz/FZkE/
      PsI0P0BoZj9pvWk/zJEUP0+RNz8A1lE/RbCoP/kGOT9MFXE/mgpCP5cBij96IEU/PFx2P0AIUT/c
      N4c/QPI9P/jrXj+X+WY/199oP8iLPD+EKRA/QQp8PwkKRj+wRVc/brqYPzJiZD8kQD4/nhkzPyxF
      NT90a00/7DI8P8hjcT8oUIU/gSWGPzY1az9h/oE/viVPPyoleD8NOy4/loE4PxJ8aD+hp1A/kmZQ
      P/zRgz+mqG8/IEZiPzLiVz8MuhQ//zwgP4kYez8yOF0/9Jc/P475+D4yR4c/dGJRP1jiVT9kxGY/
      fzxOP+t8OT9zRZs/nlwlP9jvRT8/2ns/kjRcP5uxlD/3MEc/CaxPPwAtTj+Nv30/44ZUP37jTT+S
      Y1E/sNZSP8csLj+IPlU/QANhP0TLPj+TXIU/wiFjP+h+mT8ST1E/QmxwP9J3LT9oZT4/zhEVP2eJ
      Zj+OwYI/jC+MP7pGaD/vWk8/PBg9PyGzgz8qtmU/0EV4P8YxLj+Y6F0/R+BpP5IeND94NEI/spdX
      P27HJD8gAzY/BouAPx5RPD91Ioc/k8gtP6SnNj9hLEc/WpGAP1H+TT/Vkjs/bNSGPy+bVj9CBYA/
      xIp/P5zzOz9C2EE/0vxfP5zqZj/VxWw/vFVLP0y4PT/gams/qyKUP6xTrz9iOIQ/tqVkP2gkUj8f
      UUk/O+osP3zkhj8VEU4/EbZYP+7qXz9WpGs/8kQsP1S4Rz8JkB4/EAKDPwsNfT8a0F8//tJsP9ZV
      ij9hnIs//sVLP6K/Wz/Z/Uw/BpJNP65woD89CSI/cGMyP1jfPj+E6V4/PuNxP3YYOT/XLVc/d24w
      P2tYdz9CL0s/GCJAP6RwUj8i6xc/uCBGP3yDWj+HHHQ/ua5fPyfjSj+DVk4/5E9gP3pIsD+6VlU/
      msiYP53KYT/mnXQ/gCeIP80lUD8W+zM/xKp3P+Dyzj82tnE/7jxwP1n4hT8O0qA/MMEgP1ZEnT81
      fUU/iORTP35eOT+9rjE/m3qSP9Kamj8zHGg/gG5/P6Lnhz+LSH8/BLxGP2vJoz/Ejnk/iF+LP9ox
      TT+HqVU/sJpYPyZnnz+iXYI/HdWRPzVVOD9KhLU/w4e0P+Wlpz/Re68/VXaxPzG/Wz+CGtc/a66I
      P7uPhj9xulg/fHaaP2kbkD+oNa0/rm6WP9UMsD/RQqw/Mg3pPxVtNT88mJc/EttrP64fkz9bhIQ/
      SSOnPxSP9D/yVxo/X7q8P4fRIz+kUog/pEFHP2Unuz9u24o/UQJ4P03+iD9qUZ4//11MPyuFUj/F
      aZo/IqWNP8JPTT+RxVg/Rro6P5jdZT8gw14/qv1cP5Y7Hz+wClI/e+4oP+bBlT8XMXU/9bOLPx6b
      XT8LDVc/0U94P0H7YD/QF0k/38OiP1mRiz+UNIg/JreiP9UdfT/6Zak/inpPP0Logj+0eQNAh03C
      P71fID8ikkw/OPpUPw4GZz8XyVs/wY6SP2Oehj/ExNo+hLFSP+eeSj+dtiA/aGZkP4Hshj9TRlY/
      5iKqP5uIYj884Sw/gNFWP5ginj80o68/+lR3Pya/hz812KU/C+uJP1TGkD+HQTI/Xv22PkIXjD99
      6m8/FtBsPyDJjD+bvHQ/A/yCP96DJT8AGZU/9GyiP7D9eD+9SJM/dbuOP93KpD8zllE/ViHMP2YB
      ZT9PYYE/RGUkP2q3lz+bb48/Tl+WP9ZVcD9noEA/sO5JP7ZOij8Xz3I/uVCSP3Dv8D91F2g/S8dT
      P3ZHJj8aeVw/tUtDP0ELcT9CgHQ/VPHNP5Thzj8sG4c/c9wYP/BgkD+iu5A/3wBzPye3lD8m23Y/
      xeuAP+EjVz+Ls4E/ElcvP3MQVz/glgM/lVlFP0JrWj/6018/Sp6XP8u7Pj9lHI4/iGKIP/cRjT/o
      QDQ/6uSZPx97hT8XXoc/mjRiPzb6Vj8+BoY/zKA4PzAzgD+iWXI/KhFqP2RFkD/M+Ek/escNP0v4
      qD8NcaE/AYK8P744zz6oeaI/7ZgKP5WZhj8eiv8+aE3fPrHATD9SFNw+ZkopP0IdlD8CYL4+OKjc
      Pqrauj60QnM+bvJcPwBJWz//zKg/6C5zP0kJVD+A8xQ9gAjgPJJRdT9Qs/Y+iDK4P4TeiD74wDG+
      iMpeP4jVGz8jQHU/qGumP8Vw2j9eDG8/sGONP6kFIj8FSYg/c5IBP/Nqij/u2w5A1iT8P7xkgD8g
      PFM/kT56PznnpT/GRQs/RjQ/PxhChT8d3LQ/hXfeP7Wwrj+AD8s/EMvaP/Wdtz9V7FM/RqLsPjzQ
      wT8sZlI/bkMOQNY/rj/2aq8/ysxWP65APr7gY8W9GfJvvKx67Dxjxq69I0UsvVYjE70tTjm+Aj1x
      PJ4Dpb4AeY28fZoEvrB72D48Tu66+JZ4vl3S3r3Gbym+BAAFvj2tET0/9hG+G9jHO06u6j3RSAS+
      CuHZPRzIkzuCBeO9KGRQvtYWWr2HahC81t2jvYtF/r0BBZS92kyQvJqqjD6cMyC+bCGSvYOQ570Q
      KIy8ktPkvYHyKL6pB2u+jHcMvjWUzL3Q8Ti+zbd6vvJ3Tb7n4LW8qotEvcgyML5AOCi+btKyvaqz
      Tz4qR1Y+Iad1vpjMPzxD+SQ9ulq4PXP6/r0jiJu+0ps9vrmIw72QRVE+B0ApvpXAIb5Loqk95CnX
      vUV+Lb41K2s9jR94vfSvqD3SNae9iivuPDPO7b2rpBq+BpmzvVXrg7yPZEI7U/CWvWe0vL2plL69
      5Y0EvuyziL7zsOW8KDcGPUkP5r0LE2C++7CXPcepcjz1IZ89SwYevpTPNj5pBQq8pOTivML8W74T
      HhK+B+pKviixKb5SmEa+f3YHvv/U4L2SG2K8K6svPk8cFz52Pl++LpytvQhOzL1h3ue9RX/YvXEA
      +T0HyWs9/3LhvUwqNT4UrTS9FzJDvPS+CL7fxJC65MbKPZu1vL2YEsa9HLDGPepYRz4oink+t9oG
      PHw39r2npg++z52dvWSbg7yz4kw98phDvlC//jyzHom+qYFNvgHrmr22Cym+zioOvY9MkL2gL6C9
      YQfNvouClbuPnIU9Ggajva4JZL2DinS+WVx6vRZeEr7xlPS94pQMvvj3fL5tFS6+hu8avlMTOr2a
      BDG+RGBhvYGPTL72A5i8CTkQvuAuOr33JhO+4oeJvtohWb5VMai9TmUlvgLz+b3/wzW+OFYfPVWn
      Kr5PWXG+DzfRvXC3Mr3EU4W72TBnvYdn+b2kKze9XgSePaMSGbuAyRW8gjlEvrX6EL1Huau9O7bQ
      vdPlH74OnBs+QesrvlZfjr48mXS9Sm75vVcq5L1bi8S9CrEXvjgDcz3oNzU7Ncj9vbNoDb2Szqy9
      2jk2viuE/LtWiSO9FCRLvtvgEL1S4YC+GocEvmhUSr79tYo82FkYvoQxJ76UIDu+fN5lvuZ+rr3V
      6P+9yqcxvZ/3YDwXBQC+93NnvcvPbD0jChK+MpDVvVsYi76vcDM9yXIyu2xHTL3s6RG7oXIovaZW
      NL5Od869k+qavbqiJb4+JHm+rnoovtn9vrzsX5o9Fa9Yvq0pjb1hN769Vg2zvqZGBr7zjvW9F/yu
      vTt15L2nmV++h+cMPaoNqD097Oq91HStPcq2mb72+Da+QbVdva8qt72SguO9DIGHvsAbg72uNwq+
      V8ZgvpSzqDyw8HS+bJYPvumGF76ShRW9R/abvSkc/713/y6+RQ2vu+UT271ecpC9N9hcvLMowDyr
      8FK+NXFqPImmmD38u9u8wMCpvfPp07240as9CPBIvrP6GL4v/R6+G0BEvmtzFb1h8Fi90GV8veFF
      ubxgkpi9ND7ivXOWTb0LSiC+sfo7PfpNGzycj8m9sYs8vlcXzj11nL+9L5imvWqBZb4Nsys9OSh3
      PCK0Jr2STV49h+UwvH8xEr6oIyS8XTkwvgX1jb2+BBi+zsRgvYRMNL3voPG9804hvlrI2b0fThq+
      FetOu1+kCz6X54u9KYDdO9ac/L3bL5m8Ui+6vdvJd73hk7y9c/UnvP0ikj3JJau8OjDEPfsxGr4l
      VkS+KputujOHsr0b1om9nvkEPG0NFL5NWs+9OtYZvvIWF72CRZA91MqwvLVzhr2PFQ++fFL+vRU8
      O766yKE7OKwAPpSL+b1nqFK9Inb9PKCaFL57lQe+lVUpvv1O4D3ZR+882ViFvTysDb1DMIi96LLN
      PPQbnb2urQ88sPUTvAqMQr3Qgr+8jPKFvV1Zjr2TYgS+r9TMPR+ZobxOw3q+CEvrvaichr3er/w8
      YJXAO0i+D77cREQ9hcxivddX7r2ExUc9CG6GvcMKxr3hZIu9O9j8vTmnsrx1IBc9+g6Yvb8/1z0O
      Hbi9ra+kPbw1cT082M69KWXXvRdmvr6HQkC+67BBPnAik77qmYM+UFwAvoh8l70bqfY6fkpSPlVz
      gr5GiA29+2JFvoiJS7404K89CqfLvsq3YD0D2zS+y+FAvg0QzL4oR+M9VLxRPQx+aL3ltGi96Ig2
      PjANKb51F/i9rhytOjEc1jzWCs2+zAYZvvjD6b3vMxe9Jmamvt2OOT3a+E8+RMXEvom9pTv+3eY9
      VaXnvaCNX73xngM+uWDavQMfuT0qg4E9AwgCvpkgvj0rLO09ulLevQ2GYTzzOo++biVRPiBFfr5Q
      O1i92X/SvsEuBb0tGp6+xDACPf5cAL8sNEC+CLdNPoEu+r3owc89e5cevvWiG74RpBC+9m2evco2
      5z3H2ru9z6ekO42DLb0xm2m+4UeBvgpk6D3uE9y+WYatvaSl0DxZavO97eBgvYqIHLxFJh2+6leu
      vpH6/L0TgES+QZK8vj2eKr/gxa48xkoZvkuhkD2XvAA8AHs/PWm3Er4jhJQ8qsDPvXdQnr5ENS2+
      I6GSvhzwkb4VwTK+BOzuvZdfgb7ccZy9KzJsPi+6zrxAlo++qkHnvhQWs706wQG+ZOw3PjW8FT78
      ZnS+oCqMvm+Rkb0lsUy9RNrMOwRu4z3LdOW9LYuDvb2jcr4Fr7u96/9lvskWJr7pcNo9x8nlvAZm
      x72QbtK9z3DvvVz0Zb5vGDU+D7tVveYQjz2wmJc9Em8/PrNNsbxUR4G8V377vFbqMb5tZew7YzvQ
      vXfsPb5kM80+Ab5cPsy1IT4OW6U+Z5VNvvoRoDxaH0k88nUDPqZ3A75KZQc/te1zvmLAAb45Bpk+
      JtwSPtg2VLzbvT89i0CNOjBVej7rbwy99noCPkGcej7vrLu9ig1kPKumHz5NMoY94Q9vvrvGoz1z
      pLA981BAPQUMgDto/Jk+xh6xvhW/bj22vDy+btUvvjCmcz5q150+/RDuPTcywz2OhSI97M9XPo9G
      Nz7EIVs+Ay/RPUYW6jw54QE++LKhPTizsD0btlU9Ah9vvkNzLL5ZtBA+2+r2PQ+2SL3WkVe+f1RY
      vpmZJr6JjYE+4jYUvODTjr6YyoW+bc5hPveUMb9S0Ta/72kmvm8+VL4X9Jy+T3yIPpchNz4xnF6+
      xKhrvs61uD70O4I94OcIv49lur4zz9E9zPOmPMtsOT8eztI9B1piPUBt+D6Cnuu+vfPYvF4zrb5r
      ISG/uQl1v6eeBr7KvRc9DJtJvliskr6y/jq/BmdUPlKtwr3yvqE+/v+fvoQ6p74xDhK/XCcOPkvv
      Ar6oYfC+pO+pvboZkL4n84I+PgCDvq5b/b1GlQG+8300voHZOz6jURu/vjqbvra3m74fKWa+gpoG
      v8/r7D5prmi9bFJLPCVDPL/0Eh8+Qxq6PWSX1DxDGro9Bc3VPZsKYz1kl9Q8nApjPZgmAD5JMyQ/
      uNLiPsmWMD4=
